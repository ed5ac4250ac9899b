-- Builds the site. Writes nothing if any page has a mistake.
-- Usage, at the top of a checkout: pandoc lua book/site/build.lua OUT

local HERE = pandoc.path.directory(arg[0])
package.path = HERE .. "/../?.lua"

local blocks = require("filters.blocks")
local links = require("filters.links")
local stepper = require("filters.stepper")
local contents = require("site.contents")
local read_site = require("site.pages").read_site

local TEMPLATE = pandoc.template.compile(
  pandoc.system.read_file(HERE .. "/page.html")
)

-- Runs the filters over every page, and over those that links add on the way.
-- Returns the mistakes that they found.
local function filter_pages(site)
  local problems = pandoc.List()
  for _, page in ipairs(site.pages) do
    local function complain(message)
      problems:insert(page.path .. ": " .. message)
    end
    contents.note_sections(page)
    page.blocks = links.rewrite(page, site, complain)
    page.blocks = blocks.rewrite(page.blocks, complain)
    page.blocks = stepper.rewrite(page.blocks, site, complain)
  end
  return problems
end

local function neighbour(page)
  return page and { href = page.href, label = page.label, title = page.title }
end

local function page_html(site, page)
  local document = pandoc.Pandoc(page.blocks, {
    title = page.title,
    pagetitle = pandoc.utils.stringify(page.title),
    id = page.id,
    label = page.label,
    kind = page.kind or "text",
    [page.kind or "text"] = true,
    sidebar = contents.sidebar(site, page),
    previous = neighbour(page.previous),
    next = neighbour(page.next),
  })
  local options = { template = TEMPLATE, wrap_text = "none" }
  local html = pandoc.write(document, "html5", options)
  if page.kind == "file" then
    -- Pandoc names a line L-7, where a git host says L7.
    html = html:gsub('(<span id="L)%-(%d+"><a href="#L)%-', "%1%2")
  end
  return html
end

local function write(path, text)
  pandoc.system.make_directory(pandoc.path.directory(path), true)
  pandoc.system.write_file(path, text)
end

local function copy(from, to)
  if pandoc.path.exists(from, "directory") then
    for _, name in ipairs(pandoc.system.list_directory(from)) do
      copy(from .. "/" .. name, to .. "/" .. name)
    end
  else
    write(to, pandoc.system.read_file(from))
  end
end

-- The three ways to read the book. book/print/ makes the two files.
local function forms(site)
  return pandoc.Div(pandoc.Plain({
    pandoc.Link("Start reading", (site.front.next or site.front).href),
    pandoc.Link("PDF", "loopbook.pdf"),
    pandoc.Link("EPUB", "loopbook.epub"),
  }), { class = "forms" })
end

local function write_site(site, out)
  local in_order = site:in_order()
  site.front.next = in_order[1]
  for place, page in ipairs(in_order) do
    page.previous = in_order[place - 1] or site.front
    page.next = in_order[place + 1]
  end
  -- The links go under the subtitle, which is the first paragraph.
  site.front.blocks:insert(math.min(2, #site.front.blocks + 1), forms(site))
  site.front.blocks:insert(contents.full(site))
  site.pages:insert({
    href = "search.html",
    kind = "search",
    title = pandoc.Inlines("Search"),
    blocks = {},
  })
  for _, page in ipairs(site.pages) do
    write(out .. "/" .. page.href, page_html(site, page))
  end
  for href, path in pairs(site.copies) do
    copy(path, out .. "/" .. href)
  end
  for href, html in pairs(site.steppers) do
    write(out .. "/" .. href, html)
  end
  copy(HERE .. "/assets", out .. "/assets")
  write(out .. "/assets/search-index.js", contents.search_index(in_order))
end

local out = assert(arg[1], "usage: pandoc lua book/site/build.lua OUT")
local site = read_site()
local problems = filter_pages(site)
if #problems > 0 then
  io.output(io.stderr)
  io.write(table.concat(problems, "\n"), "\n")
  os.exit(1)
end
write_site(site, out)

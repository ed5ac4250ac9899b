-- Reads the site's pages from the checkout, which is the working directory.
--
-- A page has a `path` in the checkout, an `href` in the site, a `title`, its
-- `blocks` and the set of its `anchors`. One in the contents has a `number`
-- ("3", "A") and a `label` ("Chapter 3") too.

local split_number = require("filters.blocks").split_number
local order = require("site.order")

local MARKDOWN = "gfm+smart+implicit_figures-tex_math_dollars-tex_math_gfm"
local BYTE_ORDER_MARK = "\239\187\191"
local LANGUAGES = {
  [".c"] = "c", [".h"] = "c", [".cc"] = "cpp", [".js"] = "js", [".mjs"] = "js",
  [".json"] = "json", [".lua"] = "lua", [".sh"] = "sh", [".mk"] = "makefile",
}

local function read_text(path)
  local text = pandoc.system.read_file(path)
  return (text:gsub("^" .. BYTE_ORDER_MARK, ""):gsub("\r\n", "\n"))
end

local function entries(folder)
  local names = pandoc.List()
  if pandoc.path.exists(folder, "directory") then
    names:extend(pandoc.system.list_directory(folder))
  end
  names:sort()
  return names
end

-- All pages share one folder, so every link is a bare name.
local function flat_name(path)
  return (path:gsub("[^%w./-]", function(byte)
    return string.format("_%02x", byte:byte())
  end):gsub("/", "--"))
end

local function markdown_page(path, href)
  local blocks = pandoc.read(read_text(path), MARKDOWN).blocks
  local page = { path = path, href = href, blocks = blocks, anchors = {} }
  blocks:walk({
    Header = function(heading)
      page.anchors[heading.identifier] = true
    end,
  })
  page.title = pandoc.Inlines(path)
  if blocks[1] and blocks[1].t == "Header" and blocks[1].level == 1 then
    local heading = blocks:remove(1)
    page.id = heading.identifier
    page.number, page.title = split_number(heading.content)
  end
  return page
end

-- A source file with numbered lines, or the names in a folder.
local function source_page(path, href)
  local page = { path = path, href = href, anchors = {}, kind = "file" }
  page.title = pandoc.Inlines(pandoc.Code(path))
  if pandoc.path.exists(path, "directory") then
    page.label = "Folder"
    local names = table.concat(entries(path), "\n")
    page.blocks = pandoc.Blocks(pandoc.CodeBlock(names))
    return page
  end
  local text = read_text(path):gsub("\n$", "")
  local _, newlines = text:gsub("\n", "")
  for line = 1, newlines + 1 do
    page.anchors["L" .. line] = true
  end
  local _, extension = pandoc.path.split_extension(path)
  local classes = { LANGUAGES[extension] or "default", "numberLines" }
  page.label = "Source file"
  page.blocks = pandoc.Blocks(pandoc.CodeBlock(text, pandoc.Attr("L", classes)))
  return page
end

local function letters(n)
  local before = n > 26 and letters(math.floor((n - 1) / 26)) or ""
  return before .. string.char(string.byte("A") + (n - 1) % 26)
end

local Site = {}
Site.__index = Site

function Site:add(page)
  self.pages:insert(page)
  self.by_path[page.path] = page
  return page
end

-- Adds a file to the site as it is, and returns its address there.
function Site:copy_of(path)
  local href = "files/" .. flat_name(path)
  self.copies[href] = path
  return href
end

-- The page that shows `path`, which is added on first use.
function Site:page_for(path)
  local href = "source--" .. flat_name(path) .. ".html"
  if self.by_path[path] then
    return self.by_path[path]
  elseif path:match("%.md$") then
    return self:add(markdown_page(path, href))
  elseif path:match("%.svg$") or path:match("%.png$") then
    return { href = self:copy_of(path), anchors = {} }
  end
  return self:add(source_page(path, href))
end

function Site:read_chapters()
  for _, name in ipairs(entries("chapters")) do
    local path = "chapters/" .. name .. "/chapter.md"
    if pandoc.path.exists(path) then
      local page = self:add(markdown_page(path, flat_name(name) .. ".html"))
      page.number = page.number or name
      page.label = "Chapter " .. page.number
      self.by_path["chapters/" .. name] = page
      self.chapters:insert(page)
    end
  end
end

-- Adds book/FOLDER/NAME.md as FOLDER-NAME.html, if it exists and is new.
function Site:add_once(path)
  if self.by_path[path] or not pandoc.path.exists(path) then
    return nil
  end
  local folder, stem = path:match("^book/(.-)/(.*)%.md$")
  local href = folder .. "-" .. flat_name(stem) .. ".html"
  return self:add(markdown_page(path, href))
end

function Site:read_opening()
  for _, path in ipairs(order.opening) do
    local page = self:add_once(path)
    if page then
      page.label = "Preface"
      self.opening:insert(page)
    end
  end
end

function Site:read_appendices()
  local manual = entries("book/manual"):map(function(name)
    return "book/manual/" .. name
  end)
  local paths = pandoc.List(order.appendices) .. manual
  for _, path in ipairs(paths) do
    local page = path:match("%.md$") and self:add_once(path)
    if page then
      self.appendices:insert(page)
      page.number = letters(#self.appendices)
      page.label = "Appendix " .. page.number
    end
  end
end

-- Every page after the front, as it is read.
function Site:in_order()
  return self.opening .. self.chapters .. self.appendices
end

-- Returns a site that holds the front page and all that follow it.
local function read_site()
  local site = setmetatable({
    pages = pandoc.List(),
    opening = pandoc.List(),
    chapters = pandoc.List(),
    appendices = pandoc.List(),
    by_path = {},
    copies = {},
    steppers = {},
  }, Site)
  site.front = site:add(markdown_page("book/front.md", "index.html"))
  site.front.kind = "front"
  site:read_opening()
  site:read_chapters()
  site:read_appendices()
  return site
end

return { read_site = read_site, letters = letters }

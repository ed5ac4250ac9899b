-- Binds the site's pages into one volume, for the PDF and the EPUB. Every id
-- becomes unique in the book, and every link leads inside it or to the web.

local blocks = require("filters.blocks")
local links = require("filters.links")
local answers = require("print.answers")

local M = {}

-- The volume's id for an address in the site, such as "03-phases.html#a-race".
local function id_of(address)
  return "p-" .. address:gsub("%.html", ""):gsub("[^%w-]", function(byte)
    return byte == "#" and "--" or string.format("_%02x", byte:byte())
  end)
end

-- Gives ids to the headings and figures of `page`. Notes in `ids` the address
-- in the site that each stands for.
local function name_targets(page, ids)
  local function claim(address)
    ids[address] = id_of(address)
    return ids[address]
  end
  page.anchor = claim(page.href)
  ids[page.href .. "#" .. (page.id or "")] = page.anchor
  page.blocks = page.blocks:walk({
    Header = function(heading)
      heading.identifier = claim(page.href .. "#" .. heading.identifier)
      return heading
    end,
    -- Pandoc finds an id in another chapter on a div, and not on a figure.
    Figure = function(figure)
      local link = figure.content[1].content[1]
      local id = not ids[link.target] and claim(link.target) or ""
      figure.content = pandoc.Plain(link.content)
      return pandoc.Div(figure, pandoc.Attr(id, { "figure" }))
    end,
  })
end

-- A source file has a page in the site only, so a link to one becomes words.
local function point_inside(page, ids, site, figures)
  page.blocks = page.blocks:walk({
    Link = function(link)
      if link.classes:includes("number") then
        return pandoc.Span(link.content, { class = "number" })
      elseif ids[link.target] then
        link.target = "#" .. ids[link.target]
        return link
      end
      return link.target:match("^%a[%w+.-]*:") and link or link.content
    end,
    Image = function(image)
      local name = pandoc.path.filename(image.src)
      figures[name] = site.copies[image.src]
      image.src = name
      return image
    end,
  })
end

-- Returns the book, and a list of the mistakes in its pages. The book has a
-- `title`, a `subtitle`, `pages` with an `anchor` and `answers` each, and
-- `figures`, which maps the name of each image to its path in the checkout.
function M.bind(site)
  local front, stringify = site.front, pandoc.utils.stringify
  local book = {
    title = stringify(front.title),
    subtitle = stringify(front.blocks:remove(1) or ""),
    pages = pandoc.List({ front }) .. site:in_order(),
    figures = {},
  }
  front.title = pandoc.Inlines("About this book")
  local problems, ids = pandoc.List(), {}
  for _, page in ipairs(book.pages) do
    local function complain(message)
      problems:insert(page.path .. ": " .. message)
    end
    page.blocks = blocks.rewrite(links.rewrite(page, site, complain), complain)
    name_targets(page, ids)
  end
  for _, page in ipairs(book.pages) do
    point_inside(page, ids, site, book.figures)
    page.blocks, page.answers = answers.set_aside(page, function(message)
      problems:insert(page.path .. ": " .. message)
    end)
  end
  return book, problems
end

return M

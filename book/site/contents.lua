-- The ways around the site: lists of contents, and the index for searching.

local split_number = require("filters.blocks").split_number
local stringify = pandoc.utils.stringify

local M = {}

local PARTS = {
  { name = "Preface", pages = "opening" },
  { name = "Chapters", pages = "chapters" },
  { name = "Appendices", pages = "appendices" },
}

local function is_section(block)
  return block.t == "Header" and block.level == 2
end

-- Notes the sections of `page`. Call it before the filters change its headings.
function M.note_sections(page)
  page.sections = page.blocks:filter(is_section):map(function(heading)
    local number, title = split_number(heading.content)
    local href = page.href .. "#" .. heading.identifier
    return { number = number, title = title, href = href }
  end)
end

local function entry(item, attributes)
  local number = pandoc.Span(item.number or {}, { class = "number" })
  local title = pandoc.Span(item.title:walk({
    Link = function(link)
      return link.content
    end,
  }))
  return pandoc.Plain(pandoc.Link({ number, title }, item.href, "", attributes))
end

local function page_list(pages, is_open, current)
  return pandoc.BulletList(pages:map(function(page)
    local item = { entry(page, { class = page == current and "here" or nil }) }
    if is_open(page) and #page.sections > 0 then
      item[2] = pandoc.BulletList(page.sections:map(function(section)
        return { entry(section, {}) }
      end))
    end
    return item
  end))
end

local function lists(site, is_open, current)
  local blocks = pandoc.Blocks({})
  for _, part in ipairs(PARTS) do
    local pages = site[part.pages]
    if #pages > 0 then
      blocks:insert(pandoc.Div(pandoc.Plain(part.name), { class = "part" }))
      blocks:insert(page_list(pages, is_open, current))
    end
  end
  return blocks
end

-- Every page, with the sections of `current` alone.
function M.sidebar(site, current)
  return lists(site, function(page)
    return page == current
  end, current)
end

-- Every page, with the sections of every chapter.
function M.full(site)
  return pandoc.Div(lists(site, function(page)
    return site.chapters:includes(page)
  end), { id = "contents", class = "contents" })
end

-- What a reader would search for in `block`, code included.
local function plain_text(block)
  local pieces = pandoc.List()
  local function keep(element)
    pieces:insert(element.text or stringify(element))
  end
  local function nothing()
    return {}
  end
  pandoc.Blocks(block):walk({ RawInline = nothing, Image = nothing })
    :walk({ Para = keep, Plain = keep, Header = keep, CodeBlock = keep })
  return table.concat(pieces, " "):gsub("[ \n]+", " ") .. " "
end

-- A script that defines the text of every section. It is a script because a
-- page opened from disk may not fetch data.
function M.search_index(pages)
  local index = pandoc.List()
  for _, page in ipairs(pages) do
    local function open(title, href)
      index:insert({ page = page.label, title = title, href = href, text = "" })
    end
    open(stringify(page.title), page.href)
    for _, block in ipairs(page.blocks) do
      if is_section(block) then
        open(stringify(block), page.href .. "#" .. block.identifier)
      else
        index[#index].text = index[#index].text .. plain_text(block)
      end
    end
  end
  return "window.searchIndex = " .. pandoc.json.encode(index) .. ";\n"
end

return M

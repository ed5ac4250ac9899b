-- Turns the volume into the blocks of an EPUB, which epub.css styles.

local M = {}

local function link_partners(div)
  local number, partner = div.attributes.number, div.attributes.partner
  if not partner then
    return nil
  end
  div.attributes = {}
  if div.classes:includes("pointer") then
    local link = pandoc.Link("Go to answer " .. number, "#" .. partner)
    div.content[1].content:extend({ pandoc.Space(), link, pandoc.Str(".") })
  else
    local back = pandoc.Link("Back to the question", "#" .. partner)
    local name = pandoc.Strong("Answer " .. number)
    local line = pandoc.Plain({ name, pandoc.Space(), back })
    div.content:insert(1, pandoc.Div(line, { class = "answer-name" }))
  end
  return div
end

-- An EPUB is XML, in which every tag must close.
local function close_break(html)
  return html.text:match("^<br") and pandoc.LineBreak() or nil
end

local function title_of(page)
  if not page.label then
    return page.title
  end
  local label = pandoc.Span(page.label .. ":", { class = "label" })
  return pandoc.Inlines({ label, pandoc.Space() }) .. page.title
end

function M.rewrite(book)
  local all = pandoc.Blocks({})
  for _, page in ipairs(book.pages) do
    all:insert(pandoc.Header(1, title_of(page), { id = page.anchor }))
    all:extend(page.blocks)
    if #page.answers > 0 then
      local attributes = { id = page.anchor .. "-answers", class = "answers" }
      all:insert(pandoc.Header(2, "Answers", attributes))
      all:extend(page.answers)
    end
  end
  return all:walk({ Div = link_partners, RawInline = close_break })
end

return M

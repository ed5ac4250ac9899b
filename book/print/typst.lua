-- Turns the volume into calls of the functions in style.typ.

local M = {}

local function quoted(text)
  return '"' .. text:gsub('[\\"]', "\\%0"):gsub("\n", "\\n") .. '"'
end

local function raw(text)
  return pandoc.RawInline("typst", text)
end

local function label(id)
  return id ~= "" and " <" .. id .. ">" or ""
end

-- `#call[inlines] <id>`
local function around_words(call, inlines, id)
  local opening = pandoc.Inlines(raw("#" .. call .. "["))
  return pandoc.Para(opening .. inlines .. { raw("]" .. label(id or "")) })
end

-- `#call[blocks] <id>`
local function around(call, blocks, id)
  local opening = pandoc.Blocks(pandoc.RawBlock("typst", "#" .. call .. "["))
  local closing = pandoc.RawBlock("typst", "]" .. label(id or "") .. "\n")
  return opening .. blocks .. { closing }
end

local function section(heading)
  local words, number = heading.content, "none"
  if words[1] and words[1].t == "Span" then
    number = quoted(pandoc.utils.stringify(words[1]))
    words = pandoc.Inlines({ table.unpack(words, 3) })
  end
  local call = ("section(%d, %s)"):format(heading.level, number)
  return around_words(call, words, heading.identifier)
end

local function listing(kind, caption, code)
  local _, newlines = code.text:gsub("\n", "")
  local language = quoted(code.classes[1] or "text")
  local call = ("#code(%s, %s)"):format(language, quoted(code.text))
  local body = caption .. { pandoc.RawBlock("typst", call) }
  return around(("listing(%s, %d)"):format(quoted(kind), newlines + 1), body)
end

-- A short paragraph that leads into a listing stays on the same page as it.
local function stick_lead_ins(blocks)
  local stuck = pandoc.Blocks({})
  for place, block in ipairs(blocks) do
    local words = block.t == "Para" and pandoc.utils.stringify(block) or ""
    local after = blocks[place + 1]
    local is_shown = after and after.classes and after.t ~= "Header"
      and after.classes[1] ~= "box"
    local leads = words:match(":$") or (is_shown and #words > 0 and #words < 170)
    stuck:extend(leads and around("lead-in", pandoc.Blocks(block)) or { block })
  end
  return stuck
end

local LISTINGS = {
  traverse = "topdown",
  Div = function(div)
    if div.classes[1] ~= "listing" then
      return nil
    end
    local caption, code = table.unpack(div.content)
    return listing(div.classes[2], around("caption", caption.content), code)
  end,
  CodeBlock = function(code)
    return listing("source", pandoc.Blocks({}), code)
  end,
}

local function division(div)
  local kind, id = div.classes[1], div.identifier
  if kind == "pointer" or kind == "answer" then
    local call = ('%s("%s", <%s>)')
      :format(kind, div.attributes.number, div.attributes.partner)
    return around(call, div.content, id)
  elseif kind == "box" then
    return around("aside(" .. quoted(div.classes[2] or "") .. ")", div.content)
  elseif kind == "figure" then
    return around("plate", div.content, id)
  end
  return div.content
end

local HTML_TAGS = {
  sub = "sub", sup = "super", b = "strong", i = "emph", kbd = "key", code = "key",
}

local function inline_html(html)
  local closes, name = html.text:match("^<(/?)(%a+)")
  if html.format ~= "html" then
    return nil
  elseif name == "br" then
    return pandoc.LineBreak()
  elseif HTML_TAGS[name] then
    return raw(closes == "" and "#" .. HTML_TAGS[name] .. "[" or "];")
  end
  return nil
end

local FILTER = {
  Header = section,
  Div = division,
  RawInline = inline_html,
  Figure = function(figure)
    return figure.content .. around("legend", figure.caption.long)
  end,
  HorizontalRule = function()
    return pandoc.RawBlock("typst", "#line(length: 100%, stroke: hairline)\n")
  end,
}

function M.rewrite(book)
  local all = pandoc.Blocks({})
  for _, page in ipairs(book.pages) do
    local call = ("chapter(%s, %s)")
      :format(quoted(page.label or ""), quoted(page.number or ""))
    all:insert(around_words(call, page.title, page.anchor))
    all:extend(page.blocks:walk({ Blocks = stick_lead_ins }))
    if #page.answers > 0 then
      all:extend(around("answers", page.answers))
    end
  end
  return all:walk(LISTINGS):walk(FILTER)
end

return M

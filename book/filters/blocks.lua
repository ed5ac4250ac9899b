-- Turns what a page writes for a git host into the book's own elements:
-- captioned listings, boxes, numbered headings.

local M = {}

local KNOWN_TAGS = pandoc.List({
  "details", "summary", "sub", "sup", "kbd", "br", "code", "b", "i",
})

local function is_html(element, text)
  return element ~= nil and element.t == "RawInline" and element.text == text
end

-- The words of a paragraph that is all small print, or nil.
local function caption_of(block)
  if block == nil or block.t ~= "Para" then
    return nil
  end
  local words = block.content:clone()
  if is_html(words:remove(1), "<sub>") and is_html(words:remove(), "</sub>") then
    return words
  end
  return nil
end

-- Small print followed by code is a listing or an output, with its caption.
local function join_captions(blocks)
  local joined = pandoc.Blocks({})
  for _, block in ipairs(blocks) do
    local caption = block.t == "CodeBlock" and caption_of(joined[#joined])
    if caption then
      local kind = block.classes[1] == "text" and "output" or "source"
      joined[#joined] = pandoc.Div({
        pandoc.Div(pandoc.Plain(caption), { class = "caption" }),
        block,
      }, { class = "listing " .. kind })
    else
      joined:insert(block)
    end
  end
  return joined
end

local function box(quote)
  local first = quote.content[1]
  local opening = first and first.t == "Para" and first.content[1]
  if not opening or opening.t ~= "Strong" then
    return nil
  end
  local is_exercise = pandoc.utils.stringify(opening):match("^Exercise")
  return pandoc.Div(quote.content, {
    class = is_exercise and "box exercise" or "box",
  })
end

-- Splits a heading's words into its number ("3", "3.4" or nil) and the rest.
function M.split_number(words)
  local first = words[1] and words[1].t == "Str" and words[1].text or ""
  local number = first:match("^(%d+)%.$") or first:match("^(%d+%.%d+)$")
  if number then
    return number, pandoc.Inlines({ table.unpack(words, 3) })
  end
  return nil, words
end

-- A section's number hangs in the margin, as a link to the section.
local function section_heading(heading)
  local number, words = M.split_number(heading.content)
  if number == nil then
    return nil
  end
  local link = pandoc.Link(number, "#" .. heading.identifier, "", {
    class = "number",
  })
  heading.content = pandoc.Inlines({ link, pandoc.Space() }) .. words
  return heading
end

-- A flag or a path should not break across lines at one of its hyphens.
local function keep_whole(code)
  if code.text:match("^%S*%-%S*$") then
    code.classes:insert("whole")
  end
  return code
end

-- Other HTML would dodge the check of links, and is most often a <placeholder>
-- that a browser would swallow.
local function check_html(raw, complain)
  for tag in raw.text:gsub("<!%-%-.-%-%->", ""):gmatch("</?(%a[%w-]*)") do
    if not KNOWN_TAGS:includes(tag) then
      complain("<" .. tag .. "> is HTML: use Markdown, or put it in backticks")
    end
  end
  return raw.text:match("^<!%-%-.*%-%->%s*$") and {} or nil
end

-- Returns the rewritten blocks. Calls complain(message) for each mistake.
function M.rewrite(blocks, complain)
  local function html(raw)
    return check_html(raw, complain)
  end
  return blocks:walk({
    RawBlock = html,
    RawInline = html,
    Blocks = join_captions,
    BlockQuote = box,
    Code = keep_whole,
    Header = section_heading,
    Table = function(grid)
      return pandoc.Div(grid, { class = "table" })
    end,
  })
end

return M

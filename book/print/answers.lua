-- Paper cannot fold. What a page folds away moves to the end of its chapter,
-- and a pointer takes its place, so that the reader can still predict.

local letters = require("site.pages").letters

local M = {}

local USUAL_SUMMARY = "Reveal the answer"

local function html_of(block)
  return block.t == "RawBlock" and block.text or ""
end

-- What the pointer says ahead of the answer's number and page.
local function prompt_of(summary)
  if summary == nil or summary == USUAL_SUMMARY then
    return pandoc.Inlines("Make your prediction first.")
  end
  local blocks = pandoc.read(summary, "html").blocks
  local words = pandoc.utils.blocks_to_inlines(blocks)
  return words .. pandoc.Inlines(summary:match("[.?!]$") and "" or ".")
end

-- Returns the blocks of `page` with a pointer for each fold, and a list of what
-- was folded. A pointer is a div of the class "pointer", and an answer is one
-- of the class "answer". Each has a `number`, and the other's id as `partner`.
function M.set_aside(page, complain)
  local answers = pandoc.List()

  local function pointer_to(fold)
    -- A letter, because a chapter numbers some of its questions itself.
    local number = letters(#answers + 1)
    local here = page.anchor .. "-question-" .. number
    local there = page.anchor .. "-answer-" .. number
    local function attributes(id, class, partner)
      return pandoc.Attr(id, { class }, { number = number, partner = partner })
    end
    answers:insert(pandoc.Div(fold.blocks, attributes(there, "answer", here)))
    local prompt = pandoc.Plain(prompt_of(fold.summary))
    return pandoc.Div(prompt, attributes(here, "pointer", there))
  end

  local function unfold(blocks)
    local open = pandoc.List({ { blocks = pandoc.Blocks({}) } })
    for _, block in ipairs(blocks) do
      local html = html_of(block)
      if html:match("<details") then
        open:insert({ blocks = pandoc.Blocks({}) })
      end
      local fold = open[#open]
      fold.summary = html:match("<summary>(.-)</summary>") or fold.summary
      if html:match("</details>") and #open > 1 then
        open:remove()
        open[#open].blocks:insert(pointer_to(fold))
      elseif not html:match("<details") and not html:match("<summary") then
        fold.blocks:insert(block)
      end
    end
    if #open > 1 then
      complain("a <details> is never closed")
    end
    return open[1].blocks
  end

  return page.blocks:walk({ Blocks = unfold }), answers
end

return M

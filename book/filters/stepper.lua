-- Brings a `stepper` marker's listing to life: the site gets the page that
-- `./loopbook trace --html` writes, in a frame. It runs after blocks.lua.

local M = {}

local FRAME = '<iframe src="%s" title="The run, step by step" loading="lazy">'
  .. "</iframe>"

-- The arguments of the command in a stepper's caption, or nil.
local function arguments_of(listing)
  local caption = listing.classes:includes("output") and listing.content[1]
  local command = caption
    and pandoc.utils.stringify(caption):match("^Step by step, from %./loopbook (trace .*)")
  if not command then
    return nil
  end
  local arguments = pandoc.List()
  for word in command:gmatch("%S+") do
    arguments:insert(word)
  end
  return arguments
end

local function make_page(arguments)
  return pandoc.system.with_temporary_directory("stepper", function(folder)
    local path = folder .. "/page.html"
    pandoc.pipe("build/bin/loopbook", arguments .. { "--html", path }, "")
    return pandoc.system.read_file(path)
  end)
end

-- Returns the rewritten blocks, and adds the pages to `site.steppers`. Calls
-- complain(message) for each that cannot be made.
function M.rewrite(blocks, site, complain)
  return blocks:walk({
    Div = function(listing)
      local arguments = arguments_of(listing)
      if not arguments then
        return nil
      end
      local command = table.concat(arguments, " ")
      local is_made, html = pcall(make_page, arguments)
      if not is_made then
        complain("./loopbook " .. command .. " failed: " .. tostring(html))
        return nil
      end
      local href = "steppers/" .. command:gsub("%W+", "-") .. ".html"
      site.steppers[href] = html
      listing.classes:insert("stepper")
      listing.content:insert(pandoc.RawBlock("html", FRAME:format(href)))
      return listing
    end,
  })
end

return M

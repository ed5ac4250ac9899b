-- Rewrites a figure for renderers that know less CSS than a browser: typst, and
-- reading apps. They get the palette's light form, with no variables.

local M = {}

local PLAIN = "plain"
local FAMILIES = {
  ["sans-serif"] = "'Source Sans 3', Helvetica, Arial, sans-serif",
  monospace = "'Source Code Pro', 'DejaVu Sans Mono', Menlo, monospace",
}

-- The variables of each colour of the palette. PLAIN has those of the root.
local function read_colours(css)
  local colours = {}
  for selector, body in css:gmatch("([%w.]+) (%b{})") do
    for name, value in body:gmatch("(%-%-%a+): ([^;]+);") do
      local colour = selector:match("^%.(.*)") or PLAIN
      colours[colour] = colours[colour] or {}
      colours[colour][name] = value
    end
  end
  if colours[PLAIN] then
    colours[PLAIN]["--paper"] = "#fff"
  end
  return colours
end

local function resolve(text, colours, colour)
  return (text:gsub("var%((%-%-%a+)%)", function(name)
    return colours[colour][name] or colours[PLAIN][name]
  end))
end

-- The class of a tag that names a colour, if any does.
local function colour_in(classes, colours)
  for class in classes:gmatch("%S+") do
    if colours[class] then
      return class
    end
  end
  return nil
end

-- A rule that uses a colour is written out once for each, as `.box.in-blue`.
local function flat_rule(selectors, body, colours)
  body = body:gsub("%-%-%a+: [^;]+;", ""):gsub("rx: [^;]+;", "")
  body = body:gsub("font: (%S+) [^;]-([%a-]+);", function(size, generic)
    return ("font-size: %s; font-family: %s;"):format(size, FAMILIES[generic])
  end)
  local rules = pandoc.List()
  if body:match("var%(%-%-[fs]%)") then
    for colour in pairs(colours) do
      local narrowed = (selectors .. ","):gsub("%s*,", ".in-" .. colour .. ",")
      rules:insert(narrowed:sub(1, -2) .. resolve(body, colours, colour))
    end
    rules:sort()
  else
    rules:insert(selectors .. resolve(body, colours, PLAIN))
  end
  return table.concat(rules, "\n")
end

-- Marks each tag with the colour that it has or inherits, and turns the
-- palette's rounded corners into attributes.
local function mark_tags(svg, css, colours)
  local inherited = pandoc.List({ PLAIN })
  return (svg:gsub("<(/?)(%a+)(.-)(/?)>", function(closes, name, rest, empty)
    if closes ~= "" then
      inherited:remove()
      return nil
    end
    local classes = rest:match(' class="(.-)"') or ""
    local colour = colour_in(classes, colours) or inherited[#inherited]
    if empty == "" then
      inherited:insert(colour)
    end
    for class in classes:gmatch("%a+") do
      local radius = css:match("%." .. class .. " {[^}]-rx: (%d+)")
      if radius and name == "rect" then
        rest = rest:gsub(' rx=".-"', "") .. ' rx="' .. radius .. '"'
      end
    end
    rest = resolve(rest:gsub(' class=".-"', ""), colours, colour)
    return ('<%s%s class="%s in-%s"%s>'):format(name, rest, classes, colour, empty)
  end))
end

-- Returns the flat form of `svg`. A figure with no palette is left as it is.
function M.flatten(svg)
  local css = svg:match('<defs id="palette">.-<style>(.-)</style>')
  if not css then
    return svg
  end
  css = css:gsub("@media %b() %b{}", "")
  local colours = read_colours(css)
  local marked = mark_tags(svg, css, colours)
  return (marked:gsub("(<style[^>]*>)(.-)</style>", function(tag, style)
    local rules = style:gsub("@media %b() %b{}", "")
      :gsub("([^%s{}][^{}]*)(%b{})", function(selectors, body)
        return flat_rule(selectors, body, colours)
      end)
    return tag .. rules .. "</style>"
  end))
end

return M

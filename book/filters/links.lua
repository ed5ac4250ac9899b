-- Points the relative links of a page, written for a git host, at the site.

local M = {}

local function is_external(target)
  return target:match("^%a[%w+.-]*:") or target:match("^//")
end

local function unescape(text)
  return (text:gsub("%%(%x%x)", function(hex)
    return string.char(tonumber(hex, 16))
  end))
end

-- The path from the checkout's root of `target`, as written on the page
-- `from`; nil if a git host would not have it.
local function resolve(from, target)
  local base = target:match("^/") and "" or pandoc.path.directory(from)
  local parts = pandoc.List()
  for part in (base .. "/" .. unescape(target)):gmatch("[^/]+") do
    if part == ".." and #parts == 0 then
      return nil
    elseif part == ".." then
      parts:remove()
    elseif part ~= "." then
      parts:insert(part)
    end
  end
  local path = #parts > 0 and table.concat(parts, "/") or "."
  return parts[1] ~= "build" and pandoc.path.exists(path) and path or nil
end

local function rewrite_link(link, page, site, complain)
  if is_external(link.target) then
    return nil
  end
  local file, fragment = link.target:match("^([^#]*)#?(.*)$")
  local path = file == "" and page.path or resolve(page.path, file)
  local target = path and site:page_for(path)
  if not target then
    complain("dead link " .. link.target .. ": no such file in the repository")
    return nil
  end
  -- A git host takes a range of lines; the site goes to the first of them.
  local anchor = unescape(fragment):gsub("^(L%d+)%-L%d+$", "%1")
  if anchor ~= "" and not target.anchors[anchor] then
    complain("dead link " .. link.target .. ": no such section or line")
  end
  link.target = target.href .. (anchor ~= "" and "#" .. anchor or "")
  return link
end

local function rewrite_image(image, page, site, complain)
  local path = not is_external(image.src) and resolve(page.path, image.src)
  if not path or pandoc.path.exists(path, "directory") then
    complain("missing figure " .. image.src .. ": no such file in the repository")
    return nil
  end
  image.src = site:copy_of(path)
  return image
end

-- Returns the rewritten blocks of `page`, and adds what they refer to to
-- `site`. Calls complain(message) for each dead link and missing figure.
function M.rewrite(page, site, complain)
  return page.blocks:walk({
    Link = function(link)
      return rewrite_link(link, page, site, complain)
    end,
    Image = function(image)
      return rewrite_image(image, page, site, complain)
    end,
  }):walk({
    -- On a phone a figure is small; a tap opens it alone.
    Figure = function(figure)
      figure.content = figure.content:walk({
        Image = function(image)
          return pandoc.Link(image, image.src)
        end,
      })
      return figure
    end,
  })
end

return M

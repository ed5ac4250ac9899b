-- Builds the PDF or the EPUB. Writes nothing if any page has a mistake.
-- Usage, at the top of a checkout: pandoc lua book/print/build.lua OUT.pdf
-- (or OUT.epub). The variable TYPST names typst, if it is not on PATH.

local function absolute(path)
  return pandoc.path.join({ pandoc.system.get_working_directory(), path })
end

local HERE = absolute(pandoc.path.directory(arg[0]))
package.path = HERE .. "/../?.lua"

local volume = require("print.volume")
local for_typst = require("print.typst").rewrite
local for_epub = require("print.epub").rewrite
local flatten = require("print.svg").flatten
local read_site = require("site.pages").read_site

local read_file = pandoc.system.read_file
local write_file = pandoc.system.write_file
local TYPST = os.getenv("TYPST") and absolute(os.getenv("TYPST")) or "typst"

local function fail(message)
  io.output(io.stderr)
  io.write(message, "\n")
  os.exit(1)
end

-- Typesets `source` in the working directory, with the book's own fonts alone,
-- so that every machine gives the same pages.
local function typeset(source, out, book)
  write_file("main.typ", '#import "style.typ": *\n' .. source)
  pandoc.pipe(TYPST, {
    "compile", "main.typ", out,
    "--font-path", HERE .. "/fonts", "--ignore-system-fonts",
    "--input", "title=" .. book.title, "--input", "subtitle=" .. book.subtitle,
  }, "")
  return read_file(out)
end

local function pdf(book)
  local body = pandoc.write(pandoc.Pandoc(for_typst(book)), "typst", {
    wrap_text = "none",
  })
  return typeset("#show: book\n" .. body, "book.pdf", book)
end

local function epub(book)
  typeset("#cover()", "cover.png", book)
  local document = pandoc.Pandoc(for_epub(book), {
    title = book.title,
    subtitle = book.subtitle,
    lang = "en-GB",
    -- The same in every build, so that a reading app keeps the reader's place.
    identifier = "urn:uuid:5c0f6d0e-7b1a-4c56-9a3e-2f8d41b7c9e4",
    ["cover-image"] = "cover.png",
    css = HERE .. "/epub.css",
  })
  local fonts = pandoc.List(pandoc.system.list_directory(HERE .. "/fonts"))
  -- Pandoc's own styles for code would cut long lines off at the page's edge.
  local template = pandoc.template.default("epub3"):gsub("<style>.-</style>", "")
  return pandoc.write(document, "epub3", {
    template = pandoc.template.compile(template),
    toc_depth = 2,
    wrap_text = "none",
    epub_fonts = fonts:filter(function(name)
      return name:match("%.otf$")
    end):map(function(name)
      return HERE .. "/fonts/" .. name
    end),
  })
end

-- Returns what `make` makes of the book, in a folder that holds all it needs.
local function in_workshop(book, make)
  return pandoc.system.with_temporary_directory("loopbook", function(folder)
    for name, path in pairs(book.figures) do
      local image = read_file(path)
      local is_svg = name:match("%.svg$")
      write_file(folder .. "/" .. name, is_svg and flatten(image) or image)
    end
    for _, name in ipairs({ "style.typ", "code.tmTheme" }) do
      write_file(folder .. "/" .. name, read_file(HERE .. "/" .. name))
    end
    return pandoc.system.with_working_directory(folder, function()
      return make(book)
    end)
  end)
end

local out = arg[1] or ""
local make = ({ pdf = pdf, epub = epub })[out:match("%.(%a+)$")]
if not make then
  fail("usage: pandoc lua book/print/build.lua OUT.pdf|OUT.epub")
end
local book, problems = volume.bind(read_site())
if #problems > 0 then
  fail(table.concat(problems, "\n"))
end
write_file(out, in_workshop(book, make))

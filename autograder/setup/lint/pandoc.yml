# The globals that pandoc gives a Lua filter, for selene. Its conda-forge
# build knows only Lua 5.1, so what Lua 5.4's library adds is listed too.
base: lua51
globals:
  utf8: { any: true }
  rawlen: { any: true }
  warn: { any: true }
  math.maxinteger: { any: true }
  math.tointeger: { any: true }
  math.type: { any: true }
  table.move: { any: true }
  table.pack: { any: true }
  table.unpack: { any: true }
  package.searchpath: { any: true }
  # These take more arguments than they did.
  load: { any: true }
  io.lines: { any: true }
  io.read: { any: true }
  math.log: { any: true }
  os.exit: { any: true }
  string.rep: { any: true }

  pandoc: { any: true }
  lpeg: { any: true }
  re: { any: true }
  FORMAT: { any: true }
  PANDOC_API_VERSION: { any: true }
  PANDOC_READER_OPTIONS: { any: true }
  PANDOC_SCRIPT_FILE: { any: true }
  PANDOC_STATE: { any: true }
  PANDOC_VERSION: { any: true }
  PANDOC_WRITER_OPTIONS: { any: true }

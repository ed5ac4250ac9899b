# build/bin/mininode: the given code with every solution.

RUNTIME := exercises/runtime

# These exercises rebuild a piece of libuv, so mininode does not use them.
MINIATURES := phases pool
SOLUTIONS := $(wildcard solutions/*/*.c)
RUNTIME_SOLUTIONS := $(filter-out $(MINIATURES:%=\%/%.c),$(SOLUTIONS))

RUNTIME_BASE := $(wildcard $(RUNTIME)/base/*.c)
RUNTIME_MAIN := $(RUNTIME)/top/main.c
RUNTIME_GIVEN := $(RUNTIME_BASE) $(filter-out $(RUNTIME_MAIN),$(wildcard \
  $(RUNTIME)/modules/*.c $(RUNTIME)/top/*.c $(RUNTIME)/top/*/*.c))
RUNTIME_SCRIPTS := $(shell find $(RUNTIME)/top/js -name '*.js')

V8_LAYER_OBJECTS := $(patsubst %.cc,build/release/%.o,\
  $(wildcard $(RUNTIME)/base/v8/*.cc))
LIBRARY_OBJECT := build/release/library_tables.o
RUNTIME_BASE_OBJECTS := $(V8_LAYER_OBJECTS) \
  $(RUNTIME_BASE:%.c=build/release/%.o)
MININODE_OBJECTS := $(V8_LAYER_OBJECTS) $(LIBRARY_OBJECT) $(patsubst \
  %.c,build/release/%.o,$(RUNTIME_GIVEN) $(RUNTIME_MAIN) $(RUNTIME_SOLUTIONS))

# The compiler itself adds the toolchain's lib folder to the run path.
RUNTIME_LIBS := -L$(TOOLCHAIN)/lib -Wl,--as-needed -l:libnode.so.137 -luv \
  -lssl -lcrypto -lz -lstdc++ -lm

programs: $(if $(IS_KIT),,build/bin/mininode)

build/bin/mininode: $(MININODE_OBJECTS)
	@echo "link $@"
	@mkdir -p $(@D)
	@$(CC) -o $@ $^ $(RUNTIME_LIBS)

build/release/%.o: %.c $(TOOLCHAIN_READY)
	@mkdir -p $(@D)
	@$(CC) $(C_FLAGS) -O2 -g1 -MMD -MP -c -o $@ $<

# Frame pointers let a sanitizer see through this layer to its callers.
build/release/%.o: %.cc $(TOOLCHAIN_READY)
	@echo "compile $<"
	@mkdir -p $(@D)
	@$(CXX) $(CXX_FLAGS) -O2 -fno-omit-frame-pointer -MMD -MP -c -o $@ $<

# The folders are prerequisites so that a deleted file is noticed too.
$(LIBRARY_OBJECT): $(RUNTIME)/top/embed.sh $(RUNTIME)/top/library.h \
    $(RUNTIME_SCRIPTS) $(sort $(dir $(RUNTIME_SCRIPTS))) \
    $(RUNTIME)/top/bindings $(TOOLCHAIN_READY)
	@mkdir -p $(@D)
	@sh $< $(RUNTIME)/top | $(CC) $(C_FLAGS) -I. -x c -c -o $@ -

-include $(MININODE_OBJECTS:.o=.d)

# The tests run it briefly. For longer: build/bin/http_fuzz SEED COUNT
test: build/bin/http_fuzz
build/bin/http_fuzz: $(RUNTIME)/tests/programs/http_fuzz.c \
    solutions/14-network/http_parser.c \
    $(wildcard $(RUNTIME)/modules/http_*) $(TOOLCHAIN_READY)
	@mkdir -p $(@D)
	@$(CC) $(C_FLAGS) -O1 -g $(SANITIZE) -o $@ $(filter %.c,$^)

#include "compile/symbols.h"

#include <elf.h>

#include "common/file.h"

static bool is_instrumentation(const char *name) {
  return name[0] == '\0' || starts_with(name, "__asan_") ||
         starts_with(name, "__odr_asan") || starts_with(name, "__ubsan_") ||
         equals(name, "__sanitizer_cov_trace_pc");
}

static bool calls_resolver(const char *file, const Elf64_Shdr *section) {
  const Elf64_Rela *table = (const void *)(file + section->sh_offset);
  for (size_t i = 0;
       section->sh_type == SHT_RELA && i < section->sh_size / sizeof *table;
       i++) {
    uint32_t type = ELF64_R_TYPE(table[i].r_info);
    if (type == R_X86_64_IRELATIVE || type == R_AARCH64_IRELATIVE) {
      return true;
    }
  }
  return false;
}

struct symbols symbols_of(const char *path) {
  const char *file = file_read(path, NULL);
  const Elf64_Ehdr *header = (const void *)file;
  const Elf64_Shdr *sections = (const void *)(file + header->e_shoff);
  struct symbols symbols = {0};
  for (size_t i = 0; i < header->e_shnum; i++) {
    symbols.has_resolver |= calls_resolver(file, &sections[i]);
    if (sections[i].sh_type != SHT_DYNSYM) {
      continue;
    }
    const Elf64_Sym *table = (const void *)(file + sections[i].sh_offset);
    const char *names = file + sections[sections[i].sh_link].sh_offset;
    for (size_t j = 0; j < sections[i].sh_size / sizeof *table; j++) {
      const char *name = names + table[j].st_name;
      symbols.has_resolver |= ELF64_ST_TYPE(table[j].st_info) == STT_GNU_IFUNC;
      name += starts_with(name, "__wrap_") ? sizeof "__wrap_" - 1 : 0;
      if (!is_instrumentation(name)) {
        bool is_import = table[j].st_shndx == SHN_UNDEF;
        strings_add(is_import ? &symbols.imports : &symbols.exports, name);
      }
    }
  }
  return symbols;
}

#pragma once

// The first 64 bits of the text's SHA-256, in hexadecimal.
const char *hash_text(const char *text);

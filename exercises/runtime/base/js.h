// JavaScript values, as C sees them. V8's own API is C++; this header is the
// part of it that the exercises need. Loop thread only.
//
// One rule of ownership: whatever a js_ function returns, value or text, is
// lent to you until the C function that V8 or the loop called returns. Never
// free it, and never store it. To hold a value for longer, js_keep() it, and
// match every js_keep() with one js_drop().
//
// One rule for errors: a function marked "may throw" returns NULL (or false)
// when JavaScript threw. The exception is then pending. Either pass it on, by
// returning NULL yourself, or take it with js_catch().
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// region: handles
// A borrowed value: one of V8's local handles.
typedef struct js_local *js_value;

// A value that C keeps alive: one of V8's strong global handles.
typedef struct js_ref js_ref;

// Keeps `value` from the collector until js_drop().
js_ref *js_keep(js_value value);

// Borrows the value that `ref` keeps. The loan outlasts a js_drop().
js_value js_borrow(const js_ref *ref);

// Lets the value go and frees `ref`. NULL is ignored.
void js_drop(js_ref *ref);
// endregion: handles

// region: making
js_value js_undefined(void);
js_value js_null(void);
js_value js_boolean(bool truth);
js_value js_number(double number);
js_value js_string(const char *utf8);
js_value js_object(void);
js_value js_array(size_t length, const js_value items[]);
// endregion: making

js_value js_bigint(uint64_t number);

// A string from bytes that need not end in NUL. May throw: strings have a
// greatest length.
js_value js_string_sized(const char *utf8, size_t size);

// `globalThis`.
js_value js_global(void);

// region: testing
bool js_is_undefined(js_value value);
bool js_is_null(js_value value);
bool js_is_number(js_value value);
bool js_is_string(js_value value);
bool js_is_array(js_value value);
bool js_is_function(js_value value);
bool js_is_object(js_value value);    // Arrays and functions are objects too.
bool js_same(js_value a, js_value b); // a === b

// None of these runs JavaScript, so none throws.
bool js_to_bool(js_value value);     // Is it truthy?
double js_to_number(js_value value); // NaN unless it is a number.
size_t js_length(js_value array);    // 0 unless it is an array.
// endregion: testing

// The value as UTF-8 that ends in NUL; stores its size unless `size` is NULL.
// Anything but a string is described without running JavaScript.
const char *js_to_text(js_value value, size_t *size);

// The memory of a Buffer, typed array or DataView, and its size. NULL for any
// other value. It stays in place for as long as `value` lives.
char *js_to_bytes(js_value value, size_t *size);

// The value as Node's errors describe it after "Received": "null", "function
// f", "an instance of Map", "type number (7)".
const char *js_describe(js_value value);

// region: properties
// A property may be a getter or a setter, so each of these may throw.
js_value js_get(js_value object, const char *name);
js_value js_get_index(js_value object, size_t index);
bool js_set(js_value object, const char *name, js_value value);
bool js_set_index(js_value object, size_t index, js_value value);
// endregion: properties

// region: attach
// Hangs a C pointer on an object, out of JavaScript's sight; NULL takes it
// off. Neither keeps the other alive.
void js_attach(js_value object, void *pointer);

// The pointer on `object`, or NULL.
void *js_attached(js_value object);
// endregion: attach

// region: natives
// The arguments of one call from JavaScript.
typedef struct js_args js_args;

// A C function that JavaScript can call. It returns the call's result, or
// NULL to throw the pending exception.
typedef js_value (*js_native)(const js_args *args);

// Makes a JavaScript function, called `name`, out of `native`.
js_value js_function(const char *name, js_native native);

size_t js_arg_count(const js_args *args);
js_value js_arg(const js_args *args, size_t index); // Undefined past the end.
js_value js_this(const js_args *args);
// endregion: natives

// region: calling
// Compiles `source` as the body of a function with the given parameters, and
// runs none of it. Stack traces will name `filename`. May throw: SyntaxError.
js_value js_compile(js_value source, const char *filename, size_t count,
                    const char *const parameters[]);

// Calls `function` with `self` as its `this`. May throw.
js_value js_call(js_value function, js_value self, size_t count,
                 const js_value arguments[]);
// endregion: calling

// region: throwing
enum js_error_type { JS_ERROR, JS_TYPE_ERROR, JS_RANGE_ERROR };

// Makes `value` the pending exception. Returns NULL, for you to return.
js_value js_throw(js_value value);

// Throws a new error. `code` becomes its `code` property unless it is NULL;
// the rest is the message, as for printf. Returns NULL, for you to return.
__attribute__((format(printf, 3, 4))) js_value js_throw_error(
    enum js_error_type type, const char *code, const char *format, ...);

// Takes the pending exception, which is then pending no more.
js_value js_catch(void);
// endregion: throwing

// region: origin
// A place in a program's text.
struct js_origin {
  const char *filename;
  int line;         // The first line is 1.
  const char *text; // The whole of that line, without its line ending.
  int start;        // The culprit is text[start] up to, but not including,
  int end;          // text[end]. Either may lie outside the line.
};

// Finds where `thrown` was thrown. Returns false if V8 does not know.
bool js_origin_of(js_value thrown, struct js_origin *origin);
// endregion: origin

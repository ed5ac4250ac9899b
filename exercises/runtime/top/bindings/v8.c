// binding('v8'): what util.inspect needs to see inside values.
#include "js_engine.h"
#include "js_reflect.h"

static js_value type_of(const js_args *args) {
  return js_string(js_kind(js_arg(args, 0)));
}

static js_value promise_details(const js_args *args) {
  return js_promise_details(js_arg(args, 0));
}

static js_value proxy_details(const js_args *args) {
  return js_proxy_details(js_arg(args, 0));
}

static js_value preview_entries(const js_args *args) {
  return js_preview_entries(js_arg(args, 0));
}

static js_value constructor_name(const js_args *args) {
  return js_constructor_name(js_arg(args, 0));
}

static js_value non_index_keys(const js_args *args) {
  return js_non_index_keys(js_arg(args, 0), js_to_bool(js_arg(args, 1)));
}

// The value in words, without running any of its code.
static js_value detail(const js_args *args) {
  return js_string(js_to_text(js_arg(args, 0), NULL));
}

js_value binding_v8(void) {
  return js_functions((struct js_method[]){
      {"typeOf", type_of},
      {"promiseDetails", promise_details},
      {"proxyDetails", proxy_details},
      {"previewEntries", preview_entries},
      {"constructorName", constructor_name},
      {"nonIndexKeys", non_index_keys},
      {"detail", detail},
      {0},
  });
}

// What kind of request a pool job is part of, so that it can be named.
#pragma once

#include <uv.h>

// The uv_fs_type of a file request, or else JOB_TYPE_OTHER. Not for look-ups.
int job_type(struct uv__work *work);

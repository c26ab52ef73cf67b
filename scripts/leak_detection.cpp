// Linked into the sanitizers' build, so that LeakSanitizer reports emberlife's leaks and not the GL driver's.

// A driver keeps memory in its globals until the process ends. If it were unloaded before the search for leaks, all
// that memory would look leaked.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

// Mesa leaks a copy of a string when `force_gl_renderer` is set. emberlife itself never calls strdup.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:strdup$";
}

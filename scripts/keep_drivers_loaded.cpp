// Linked into the sanitizers' build. A GL driver keeps memory in its globals until the process ends. If it were
// unloaded before the search for leaks, all that memory would look leaked.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

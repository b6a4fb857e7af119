/* Preloaded into either game. It skips the first second's frames, counts those of the next eight, prints the seconds that
 * a thousand took, and ends the game. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { skipped_seconds = 1, counted_seconds = 8 };

static void note_frame(void) {
    static struct timespec began;
    static long frames;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (began.tv_sec == 0) began = now;
    const double seconds = (now.tv_sec - began.tv_sec) + (now.tv_nsec - began.tv_nsec) / 1e9;
    if (seconds > skipped_seconds) ++frames;
    if (seconds < skipped_seconds + counted_seconds) return;
    dprintf(STDOUT_FILENO, "\n%f\n", 1000.0 * counted_seconds / frames);
    _exit(0);
}

/* SDL's software renderer ends in this too, but calls its own copy, so no frame counts twice. */
int SDL_UpdateWindowSurface(void* window) {
    static int (*sdl)(void*);
    if (!sdl) sdl = dlsym(RTLD_NEXT, __func__);
    note_frame();
    return sdl(window);
}

void SDL_RenderPresent(void* renderer) {
    static void (*sdl)(void*);
    if (!sdl) sdl = dlsym(RTLD_NEXT, __func__);
    note_frame();
    sdl(renderer);
}

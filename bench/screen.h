/* A director in a window, whose frames come as fast as they can be drawn. */
#ifndef BENCH_SCREEN_H
#define BENCH_SCREEN_H

#include <playhouse/display.h>

typedef struct bench_screen {
    ph_director *director;
    ph_display *display;
    int frames;
} bench_screen;

/* Takes over the director. Says why if it fails. */
bool bench_screen_open(bench_screen *screen, ph_director *director);
void bench_screen_close(bench_screen *screen);
/* A bench_step: moves on by a sixtieth of a second, and draws, swaps and finishes a frame. */
int bench_screen_step(void *screen);

#endif

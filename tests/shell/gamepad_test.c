/* Devices, from SDL's events to a game; and the menu and the river by gamepad. */
#include "support/folder.h"
#include "support/live.h"
#include "support/rover.h"

#include "platform/platform.h"

#include <playhouse/display.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

static void pump(ph_director *director, ph_display *display)
{
    for (int round = 0; round < 3; round++) {
        SDL_PumpEvents();
        for (ph_input input; ph_display_poll(display, &input, 0);) {
            input.time = director->now;
            ph_director_input(director, &input);
        }
    }
}

TEST(a_gamepad_is_plugged_in_plays_and_releases_everything_when_unplugged)
{
    ph_director *director = open_game(&rover_game, NULL, 1);
    ph_display *display = ph_display_open(director, &(ph_display_desc){.offscreen = true}, NULL);
    assert_non_null(display);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    play(director, "press start");
    for (int plugged = 1; plugged <= 2; plugged++) {
        int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              SDL_CONTROLLER_AXIS_MAX, 15, 0);
        pump(director, display);
        SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        assert_non_null(pad);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -5000);
        pump(director, display);
        play(director, "wait 1\nexpect z %d 0.001", 1 - plugged); /* within the dead zone */
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32000);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32000);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        pump(director, display);
        play(director, "wait 1\nexpect jumps %d", plugged);
        SDL_JoystickDetachVirtual(index);
        pump(director, display);
        play(director, "wait 1\nexpect z %d 0.001\nexpect landings %d\nexpect firing %d", -plugged,
             plugged, 60 * plugged);
    }
    ph_display_close(display);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    ph_director_destroy(director);
}

static void push_key(Uint32 type, SDL_Scancode place, SDL_Keycode letter)
{
    SDL_PushEvent(&(SDL_Event){.key = {type, .keysym = {place, letter}}});
}

TEST(a_french_keyboard_the_right_button_and_a_finger_come_through_sdl)
{
    ph_director *director = open_game(&rover_game, NULL, 1);
    ph_display *display = ph_display_open(director, &(ph_display_desc){.offscreen = true}, NULL);
    assert_non_null(display);
    pump(director, display);
    play(director, "press start");
    push_key(SDL_KEYDOWN, SDL_SCANCODE_W, SDLK_z);
    SDL_PushEvent(&(SDL_Event){
        .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .state = SDL_PRESSED}});
    pump(director, display);
    play(director, "wait 1\nexpect z -1 0.001\nexpect firing 60");
    push_key(SDL_KEYUP, SDL_SCANCODE_W, SDLK_z);
    SDL_PushEvent(&(SDL_Event){.tfinger = {SDL_FINGERDOWN, .fingerId = 7, .x = 0.2F, .y = 0.7F}});
    SDL_PushEvent(&(SDL_Event){.tfinger = {SDL_FINGERMOTION, .fingerId = 7, .x = 0.3F, .y = 0.7F}});
    pump(director, display);
    play(director, "wait 1\nexpect z -1 0.001\nexpect x 1 0.001");
    ph_display_close(display);
    ph_director_destroy(director);
}

/* Whether the d-pad can bring the pointer to the goal within this many presses. */
static bool steer_to(ph_director *director, ph_vec2 goal, int presses)
{
    static const char *const ways[] = {"left", "right", "up", "down"};
    ph_vec2 from = director->pointer;
    if (hypotf(from.x - goal.x, from.y - goal.y) < 1)
        return true;
    for (int i = 0; i < PH_COUNT(ways) && presses > 0; i++) {
        float towards[] = {from.x - goal.x, goal.x - from.x, from.y - goal.y, goal.y - from.y};
        if (towards[i] <= 0)
            continue;
        play(director, "key pad-%s", ways[i]);
        if (steer_to(director, goal, presses - 1))
            return true;
        director->pointer = from;
    }
    return false;
}

static void pick_by_pad(ph_director *director, const char *kind, const char *place)
{
    thing things[16];
    int count = things_in_state(director, things, PH_COUNT(things));
    int i = 0;
    while (i < count && !(ph_same(things[i].kind, kind) && ph_same(things[i].place, place)))
        i++;
    assert_true(i < count);
    bool reached = false;
    for (int presses = 0; presses <= 8 && !reached; presses++)
        reached = steer_to(director, things[i].screen, presses);
    assert_true(reached);
    play(director, "key pad-a\nwait 4");
}

TEST(the_river_is_played_with_the_d_pad_and_a)
{
    ph_director *director = open_menu();
    assert_true(ph_director_play(
        director, &(ph_play_desc){ph_find_game(ph_director_games(director), "river"), "classic"},
        NULL));
    play(director, "key pad-a\nwait 4\nexpect phase playing\nkey pad-left");
    pick_by_pad(director, "priest", "near");
    pick_by_pad(director, "devil", "near");
    pick_by_pad(director, "boat", "near");
    play(director, "expect crossings 1\nkey pad-start\nexpect phase paused\n"
                   "stick 0 -1\nwait 0.45\nstick 0 0\nkey pad-a\nexpect phase menu");
    ph_director_destroy(director);
}

TEST(the_stick_moves_the_pointer_and_lets_go_onto_a_target)
{
    ph_director *director = open_menu();
    assert_true(ph_director_play(
        director, &(ph_play_desc){ph_find_game(ph_director_games(director), "marks")}, NULL));
    play(director, "key pad-a\nstick 1 0\nwait 3\nstick 0 1\nwait 3\nstick 0 0\nkey pad-a\nexpect "
                   "phase paused");
    ph_director_destroy(director);
}

TEST(the_menu_is_worked_with_the_d_pad_a_and_b)
{
    ph_director *director = open_menu();
    play(director, "key pad-a\nkey pad-a\nexpect phase ready\nkey pad-b\nexpect phase menu");
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_is_plugged_in_plays_and_releases_everything_when_unplugged),
        cmocka_unit_test(a_french_keyboard_the_right_button_and_a_finger_come_through_sdl),
        folder_test(the_river_is_played_with_the_d_pad_and_a),
        folder_test(the_stick_moves_the_pointer_and_lets_go_onto_a_target),
        folder_test(the_menu_is_worked_with_the_d_pad_a_and_b),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

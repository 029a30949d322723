/* The Workshop's editor of Attack Marks, used as a player uses it. */
#include "marks/model/rules.h"
#include "support/folder.h"
#include "support/screen.h"
#include "workshop/editor.h"

static const marks_rules *edited(ph_director *director)
{
    return ((workshop *)ph_director_self(director))->draft.rules->values;
}

TEST(a_click_moves_a_gate_and_a_lost_way_is_an_error)
{
    ph_director *director = open_menu();
    play(director, "press workshop\nwait 0.05\npress open\npress mode.marks.bridge\nwait 0.1");
    play(director, "press tab.5\nwait 0.1\nclick 880 310\nwait 0.3");
    assert_near(edited(director)->gates.items[0].x, 0, 2);
    play(director, "press undo");
    assert_near(edited(director)->gates.items[0].x, -10, 0);

    /* The bridge and the ford are the third and fourth features. */
    play(director, "press tab.4\npress following\npress following\npress remove\nwait 0.3");
    assert_false(has_button(director, "fault"));
    play(director, "press remove\nwait 0.3");
    assert_true(has_button(director, "fault"));
    play(director, "press undo\npress try\npress start\nwait 3\nexpect enemies > 0");
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_click_moves_a_gate_and_a_lost_way_is_an_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

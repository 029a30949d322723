/* The whole kit. Read the headers in this order; each is its module's manual. */
#ifndef PLAYHOUSE_PLAYHOUSE_H
#define PLAYHOUSE_PLAYHOUSE_H

/* clang-format off */
#include <playhouse/game.h>
#include <playhouse/scene.h>
#include <playhouse/node.h>
#include <playhouse/action.h>
#include <playhouse/factory.h>
#include <playhouse/pick.h>
#include <playhouse/controls.h>
#include <playhouse/events.h>
#include <playhouse/collide.h>
#include <playhouse/character.h>
#include <playhouse/path.h>
#include <playhouse/walk.h>
#include <playhouse/camera.h>
#include <playhouse/landscape.h>
#include <playhouse/light.h>
#include <playhouse/mesh.h>
#include <playhouse/pieces.h>
#include <playhouse/model.h>
#include <playhouse/figures.h>
#include <playhouse/effects.h>
#include <playhouse/sound.h>
#include <playhouse/music.h>
#include <playhouse/ui.h>
#include <playhouse/plot.h>
#include <playhouse/rules.h>
#include <playhouse/inspector.h>
#include <playhouse/pool.h>
#include <playhouse/table.h>
#include <playhouse/director.h>
#include <playhouse/history.h>
#include <playhouse/links.h>
#include <playhouse/date.h>
#include <playhouse/storage.h>
#include <playhouse/exchange.h>
#include <playhouse/program.h>
#include <playhouse/script.h>
#include <playhouse/display.h>
/* clang-format on */

#endif

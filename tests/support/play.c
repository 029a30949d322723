#include "support/play.h"

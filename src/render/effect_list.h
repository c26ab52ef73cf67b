#pragma once

// The build writes this header. It includes every header of render/effects/.
#include "render/effect_headers.h"

namespace ember::render {

using Effects = EffectList<Smoke, Embers>;

}  // namespace ember::render

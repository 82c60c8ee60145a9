// The C++ interface, apart from the landmark network's own: landmarks.hpp and network_trainer.hpp.
#pragma once

#include "autoaam/aligner.hpp"
#include "autoaam/error.hpp"
#include "autoaam/filters.hpp"
#include "autoaam/fitter.hpp"
#include "autoaam/instances.hpp"
#include "autoaam/learning.hpp"
#include "autoaam/light.hpp"
#include "autoaam/limits.hpp"
#include "autoaam/matcher.hpp"
#include "autoaam/model.hpp"
#include "autoaam/tracker.hpp"

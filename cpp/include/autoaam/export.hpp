// Symbol visibility. Everything not marked is private to its library.
#pragma once

#ifndef _WIN32
#define AUTOAAM_VISIBLE __attribute__((visibility("default")))
#elif defined(AUTOAAM_BUILDING_LIBRARY)
#define AUTOAAM_VISIBLE __declspec(dllexport)
#else
#define AUTOAAM_VISIBLE  // no variable is exported, so dllimport is not needed
#endif

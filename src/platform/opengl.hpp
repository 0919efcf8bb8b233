#pragma once

// OpenGL with the names of versions after 1.1, which each system keeps in another place.
#include <SFML/OpenGL.hpp>
#ifdef __APPLE__
#include <OpenGL/glext.h>
#else
#include <GL/glext.h>
#endif

#pragma once

#include "app/content.hpp"
#include "app/session.hpp"
#include "render/renderer.hpp"

namespace qd::app {

/// Plays the session in a window until it ends or is stopped. The calling thread polls, updates
/// and plays sound; a second thread draws.
void playInWindow(Session& session, const Content& content, render::Renderer& renderer);

}  // namespace qd::app

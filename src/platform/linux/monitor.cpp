#include "platform/monitor.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "core/text/parsing.hpp"

// Last, because their macros take common words.
#include <X11/extensions/Xrandr.h>

#include "platform/linux/connection.hpp"

namespace qd::platform {
namespace {

template <typename Reply>
using Owned = std::unique_ptr<Reply, void (*)(Reply*)>;

Rect areaOf(const auto& thing) {
    return {static_cast<double>(thing.x), static_cast<double>(thing.y),
            static_cast<double>(thing.width), static_cast<double>(thing.height)};
}

Rect areaOnDesktop(Display* display, Window window) {
    XWindowAttributes attributes{};
    Window child{};
    XGetWindowAttributes(display, window, &attributes);
    XTranslateCoordinates(display, window, XDefaultRootWindow(display), 0, 0, &attributes.x,
                          &attributes.y, &child);
    return areaOf(attributes);
}

std::optional<Seconds> periodOf(const XRRScreenResources& screen, RRMode id) {
    const std::span modes{screen.modes, static_cast<std::size_t>(screen.nmode)};
    const auto mode = std::ranges::find(modes, id, &XRRModeInfo::id);
    if (mode == modes.end() || mode->dotClock == 0 || mode->hTotal == 0 || mode->vTotal == 0) {
        return std::nullopt;
    }
    const double fields = (mode->modeFlags & RR_Interlace) != 0 ? 2.0 : 1.0;
    return Seconds{1.0} * mode->hTotal * mode->vTotal / static_cast<double>(mode->dotClock) /
           fields;
}

/// The primary one is first. Empty before RandR 1.3.
std::vector<Monitor> allMonitors(Display* display) {
    int major = 0;
    int minor = 0;
    if (XRRQueryExtension(display, &major, &minor) == 0 ||
        XRRQueryVersion(display, &major, &minor) == 0 || (major == 1 && minor < 3)) {
        return {};
    }
    const Window root = XDefaultRootWindow(display);
    const Owned<XRRScreenResources> screen{XRRGetScreenResourcesCurrent(display, root),
                                           XRRFreeScreenResources};
    const RROutput primary = XRRGetOutputPrimary(display, root);
    std::vector<Monitor> monitors;
    for (int index = 0; screen && index < screen->ncrtc; ++index) {
        const Owned<XRRCrtcInfo> shown{XRRGetCrtcInfo(display, screen.get(), screen->crtcs[index]),
                                       XRRFreeCrtcInfo};
        if (shown && shown->mode != None) {
            const std::span outputs{shown->outputs, static_cast<std::size_t>(shown->noutput)};
            monitors.insert(
                std::ranges::count(outputs, primary) > 0 ? monitors.begin() : monitors.end(),
                {.area = areaOf(*shown), .period = periodOf(*screen, shown->mode)});
        }
    }
    return monitors;
}

/// Desktops publish one scale for all monitors, as the resolution of their fonts.
double desktopScale(Display* display) {
    constexpr double kUsualDotsPerInch = 96.0;
    const char* const dots = XGetDefault(display, "Xft", "dpi");
    return parseNumber(dots != nullptr ? dots : "").value_or(kUsualDotsPerInch) / kUsualDotsPerInch;
}

double overlap(Rect a, Rect b) {
    return std::max(0.0, std::min(a.right(), b.right()) - std::max(a.left, b.left)) *
           std::max(0.0, std::min(a.bottom(), b.bottom()) - std::max(a.top, b.top));
}

}  // namespace

std::optional<Monitor> monitorOf(sf::WindowHandle window) {
    Display* const display = sharedDisplay();
    std::vector<Monitor> monitors = allMonitors(display);
    if (monitors.empty()) {
        monitors.push_back({.area = areaOnDesktop(display, XDefaultRootWindow(display))});
    }
    const Rect place = window != None ? areaOnDesktop(display, window) : Rect{};
    Monitor found = *std::ranges::max_element(
        monitors, {}, [place](const Monitor& each) { return overlap(each.area, place); });
    found.scale = desktopScale(display);
    return found;
}

void cover(sf::WindowHandle window, const Monitor& monitor) {
    Display* const display = sharedDisplay();
    const Rect area = monitor.area;
    // A window manager fills the monitor that the window is on. Without one, this is all it takes.
    XMoveResizeWindow(display, window, static_cast<int>(area.left), static_cast<int>(area.top),
                      static_cast<unsigned>(area.width), static_cast<unsigned>(area.height));
    constexpr long kAddState = 1;
    const auto fullscreen = XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False);
    XEvent request{.xclient = {.type = ClientMessage,
                               .window = window,
                               .message_type = XInternAtom(display, "_NET_WM_STATE", False),
                               .format = 32,
                               .data = {.l = {kAddState, static_cast<long>(fullscreen)}}}};
    XSendEvent(display, XDefaultRootWindow(display), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &request);
    XSync(display, False);
}

}  // namespace qd::platform

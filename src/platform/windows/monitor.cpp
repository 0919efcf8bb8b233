#include "platform/monitor.hpp"

#include <windows.h>

// The system's other headers need that one first.
#include <shellscalingapi.h>

namespace qd::platform {

std::optional<Monitor> monitorOf(sf::WindowHandle window) {
    HMONITOR handle = MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY);
    MONITORINFOEXW about{};
    about.cbSize = sizeof about;
    if (GetMonitorInfoW(handle, &about) == 0) {
        return std::nullopt;
    }
    const RECT area = about.rcMonitor;
    Monitor monitor{.area = {static_cast<double>(area.left), static_cast<double>(area.top),
                             static_cast<double>(area.right - area.left),
                             static_cast<double>(area.bottom - area.top)}};
    DEVMODEW mode{};
    mode.dmSize = sizeof mode;
    // 0 and 1 stand for a rate that only the hardware knows.
    if (EnumDisplaySettingsW(about.szDevice, ENUM_CURRENT_SETTINGS, &mode) != 0 &&
        mode.dmDisplayFrequency > 1) {
        monitor.period = Seconds{1.0} / mode.dmDisplayFrequency;
    }
    if (UINT dots = 0; SUCCEEDED(GetDpiForMonitor(handle, MDT_EFFECTIVE_DPI, &dots, &dots))) {
        monitor.scale = static_cast<double>(dots) / USER_DEFAULT_SCREEN_DPI;
    }
    return monitor;
}

void cover(sf::WindowHandle window, const Monitor& monitor) {
    const Rect area = monitor.area;
    SetWindowLongPtrW(window, GWL_STYLE, WS_POPUP | WS_VISIBLE);
    SetWindowPos(window, HWND_TOP, static_cast<int>(area.left), static_cast<int>(area.top),
                 static_cast<int>(area.width), static_cast<int>(area.height), SWP_FRAMECHANGED);
}

}  // namespace qd::platform

"""Switches that spare Chromium work that no test looks at."""

# Every test opens a window of its own. For each, Chromium would load the address bar's pop-ups,
# which are web pages, and start a spare renderer: together a third of a page load's CPU.
_WINDOW_FEATURES = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess")
# Chromium reads only the last --disable-features, so this repeats what Playwright turns off.
_PLAYWRIGHTS_FEATURES = (
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "TcpPortRandomizationWin",
    "ThirdPartyStoragePartitioning",
    "msEdgeUpdateLaunchServicesPreferredVersion",
    "msForceBrowserSignIn",
)

FLAGS = (
    # Optimising the runtime takes a third of a page load's CPU, and a test ends before it pays.
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
    f"--disable-features={','.join(_WINDOW_FEATURES + _PLAYWRIGHTS_FEATURES)}",
)

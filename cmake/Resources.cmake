# Lays out fonts and assets beside the built program, as they are in share/quilldash when installed.
set(QUILLDASH_FONTS ${PROJECT_BINARY_DIR}/fonts)

foreach(font LeagueSpartan-Black.otf LeagueSpartan-Bold.otf JetBrainsMono-Medium.ttf
             OpenDyslexicMono-Regular.otf)
    string(MAKE_C_IDENTIFIER FONT_${font} found)
    find_file(${found} ${font} REQUIRED
              PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
              PATH_SUFFIXES opentype/league-spartan truetype/league-spartan truetype/jetbrains-mono
                            opentype/opendyslexic OTF TTF)
    configure_file(${${found}} ${QUILLDASH_FONTS}/${font} COPYONLY)
endforeach()

# A link, so that an edited zone or list needs no build.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)

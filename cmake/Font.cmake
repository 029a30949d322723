# Cuts the interface font down to the characters in use and embeds it as ph_font_assets.

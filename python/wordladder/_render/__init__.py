"""Plain data in; HTML, SVG or terminal text out."""

# The site's name, and a sentence about it for search engines and shared links.
title: Spinneret
description: Spider Solitaire that works offline, with a guide that teaches by showing. No account, ads or tracking.

# The main language, and the others: a list such as [de, fr], or all.
language: en-GB
languages: all

# Where the site will be published. With it, the build adds a sitemap, robots.txt,
# canonical links and a picture for shared links.
# base_url: https://example.com/spider/

# The cloth of the table, and the brass of buttons and highlights.
colours:
  table: "#12584c"
  accent: "#e8bd62"

# Where visitors may send corrections to a translation: a page, or an email address.
corrections: https://github.com/spinneret/spinneret/issues

# Whether HTML written in Markdown is published as HTML, rather than shown as text.
raw_html: false

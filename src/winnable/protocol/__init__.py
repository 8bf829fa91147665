"""The types of all that passes between the page's TypeScript and its Python, as JSON.

`python -m tools.page_types` writes them out as web/protocol.ts. The page never loads this package.
"""

"""The model of the page, and how each message changes it. Nothing here touches the browser."""

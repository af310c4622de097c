"""What all games share: the protocol, the match and its record, links, bots, boxes and coaching."""

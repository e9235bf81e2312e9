"""From a reply to the loudspeaker."""

net_sources = files(
  'ajul-advert.c',
  'ajul-caller.c',
  'ajul-dial.c',
  'ajul-door.c',
  'ajul-guest-table.c',
  'ajul-guest.c',
  'ajul-host-feed.c',
  'ajul-host-keys.c',
  'ajul-host-visitors.c',
  'ajul-host.c',
  'ajul-invitation.c',
  'ajul-keyring.c',
  'ajul-link.c',
  'ajul-listener.c',
  'ajul-nearby.c',
  'ajul-net-error.c',
  'ajul-remote-seat.c',
  'ajul-seat-news.c',
  'ajul-seat-token.c',
  'ajul-secret.c',
  'ajul-transcript.c',
  'ajul-wire-state.c',
  'ajul-wire.c',
)

net_deps = [dependency('gnutls'), game_dep]
net_lib = static_library('ajul-net', net_sources, dependencies: net_deps)
net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)

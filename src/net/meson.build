net_sources = files(
  'guest/ajul-guest.c',
  'guest/ajul-seat-token.c',
  'host/ajul-door.c',
  'host/ajul-host-feed.c',
  'host/ajul-host-keys.c',
  'host/ajul-host.c',
  'host/ajul-reach.c',
  'host/ajul-remote-seat.c',
  'host/ajul-routes.c',
  'link/ajul-address.c',
  'link/ajul-advert.c',
  'link/ajul-caller.c',
  'link/ajul-dial.c',
  'link/ajul-invitation.c',
  'link/ajul-keyring.c',
  'link/ajul-lease.c',
  'link/ajul-link.c',
  'link/ajul-listener.c',
  'link/ajul-nearby.c',
  'link/ajul-outpost.c',
  'link/ajul-relay.c',
  'link/ajul-router.c',
  'wire/ajul-net-error.c',
  'wire/ajul-seat-news.c',
  'wire/ajul-secret.c',
  'wire/ajul-transcript.c',
  'wire/ajul-wire-state.c',
  'wire/ajul-wire.c',
)

net_deps = [dependency('gnutls'), dependency('miniupnpc'), store_dep]
net_lib = static_library('ajul-net', net_sources, dependencies: net_deps)
net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)

store_sources = files(
  'ajul-owner.c',
  'ajul-rescue.c',
  'ajul-storage.c',
  'record/ajul-record-faults.c',
  'record/ajul-record-file.c',
  'record/ajul-record-pasted.c',
  'record/ajul-record-reader.c',
  'record/ajul-record-writer.c',
  'record/ajul-time-control.c',
  'record/record-additions.c',
  'record/record-deal.c',
  'record/record-game.c',
  'record/record-keys.c',
  'record/record-lookalike.c',
  'record/record-text.c',
  'storage-claim.c',
)

store_lib = static_library('ajul-store', store_sources, dependencies: game_dep)
store_dep = declare_dependency(link_with: store_lib, dependencies: game_dep)

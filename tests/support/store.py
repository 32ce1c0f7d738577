"""Made-up tables for the store's tests."""

from magnate.store.archive import Archive, EditionText, Write

EDITION = EditionText('{"name": "Imobiliário"}')


def write(table_id, version, snapshot="{}", **more):
    return Write(table_id, version, snapshot, f"entry {version}", **{"at": 100.0, **more})


def archive_with(database, *table_ids, writer="one"):
    archive = Archive(database, writer)
    for table_id in table_ids:
        archive.create(write(table_id, 0, new_edition=EDITION), table_id.upper()[-16:])
    return archive

SELECT oid, region, note FROM notes WHERE region <> 'coast';

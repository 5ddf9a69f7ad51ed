package dev.millrace.runtime.job.local;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/**
 * Local files without the {@code chmod} and {@code ls} processes that Hadoop starts when it lacks
 * its native library. New files follow the process's umask, unless they are asked to be private.
 */
class NioRawFileSystem extends RawLocalFileSystem {
  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    PosixFileAttributes attributes;
    try {
      attributes = Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
    } catch (AccessDeniedException e) {
      throw e;
    } catch (FileSystemException e) {
      throw new FileNotFoundException(path + " does not exist");
    }
    return new FileStatus(
        attributes.size(),
        attributes.isDirectory(),
        1,
        getDefaultBlockSize(path),
        attributes.lastModifiedTime().toMillis(),
        attributes.lastAccessTime().toMillis(),
        FsPermission.valueOf("-" + PosixFilePermissions.toString(attributes.permissions())),
        attributes.owner().getName(),
        attributes.group().getName(),
        makeQualified(path));
  }

  @Override
  public void setPermission(Path path, FsPermission permission) throws IOException {
    String symbols =
        permission.getUserAction().SYMBOL
            + permission.getGroupAction().SYMBOL
            + permission.getOtherAction().SYMBOL;
    Files.setPosixFilePermissions(
        pathToFile(path).toPath(), PosixFilePermissions.fromString(symbols));
  }

  @Override
  protected boolean mkOneDirWithMode(Path path, File folder, @Nullable FsPermission permission)
      throws IOException {
    boolean created = folder.mkdir();
    if (created) {
      restrictIfPrivate(path, permission);
    }
    return created;
  }

  @Override
  protected OutputStream createOutputStreamWithMode(
      Path path, boolean append, @Nullable FsPermission permission) throws IOException {
    OutputStream out = new FileOutputStream(pathToFile(path), append);
    restrictIfPrivate(path, permission);
    return out;
  }

  private void restrictIfPrivate(Path path, @Nullable FsPermission permission) throws IOException {
    if (permission != null
        && permission.getGroupAction() == FsAction.NONE
        && permission.getOtherAction() == FsAction.NONE) {
      setPermission(path, permission);
    }
  }
}

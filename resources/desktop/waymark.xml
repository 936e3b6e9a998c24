<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-waymark">
    <comment>Waymark level</comment>
    <comment xml:lang="zh_CN">Waymark 关卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="waymark"/>
    <glob pattern="*.waymark"/>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- The name that desktops already have for the SGF files of every game. -->
  <mime-type type="application/x-go-sgf">
    <comment>SGF record</comment>
    <comment xml:lang="zh_CN">SGF 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf"/>
  </mime-type>
  <mime-type type="application/x-piskvork-game">
    <comment>Piskvork game</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gomoku"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <!-- Told by its first bytes alone, because most files called *.lib are something else. -->
  <mime-type type="application/x-renlib-library">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <icon name="gomoku"/>
    <magic>
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-shogi-kif">
    <comment>Shogi record (KIF)</comment>
    <comment xml:lang="ja">将棋の棋譜（KIF）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.tsugiban.Tsugiban"/>
    <glob pattern="*.kif"/>
    <glob pattern="*.kifu"/>
  </mime-type>
  <mime-type type="application/x-shogi-ki2">
    <comment>Shogi record (KI2)</comment>
    <comment xml:lang="ja">将棋の棋譜（KI2）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.tsugiban.Tsugiban"/>
    <glob pattern="*.ki2"/>
    <glob pattern="*.ki2u"/>
  </mime-type>
  <mime-type type="application/x-shogi-csa">
    <comment>Shogi record (CSA)</comment>
    <comment xml:lang="ja">将棋の棋譜（CSA）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.tsugiban.Tsugiban"/>
    <glob pattern="*.csa"/>
  </mime-type>
  <mime-type type="application/x-shogi-jkf">
    <comment>Shogi record (JKF)</comment>
    <comment xml:lang="ja">将棋の棋譜（JKF）</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.tsugiban.Tsugiban"/>
    <glob pattern="*.jkf"/>
  </mime-type>
</mime-info>

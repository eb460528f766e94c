<tree name="Sapling">
  <bark file="grey bark.xml"/>
  <spray resolution="32" sprites="1" frames="1"/>
  <trunk length="6"/>
  <level count="8"/>
  <level count="4" segments="2">
    <leaves count="4"/>
  </level>
</tree>

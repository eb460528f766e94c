<!-- Lombardy poplar: long, coarse, grey ridges. -->
<bark pattern="furrowed" seed="3" count="16" stretch="7" furrow_width="0.7" depth="0.016" color="#7c776a"
      second_color="#5d5345" lichen="0.12"/>

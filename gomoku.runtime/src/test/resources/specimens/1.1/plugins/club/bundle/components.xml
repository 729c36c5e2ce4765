<components xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0">
  <scr:component name="specimen.club.NoDoubleFours">
    <implementation class="specimen.club.NoDoubleFours"/>
    <service><provide interface="gomoku.api.rules.RuleSet"/></service>
  </scr:component>
  <scr:component name="specimen.club.TouchMove">
    <implementation class="specimen.club.TouchMove"/>
    <property name="service.ranking" type="Integer" value="10"/>
    <service><provide interface="gomoku.api.timer.UndoTimer"/></service>
  </scr:component>
  <scr:component name="specimen.club.Coaching">
    <implementation class="specimen.club.Coaching"/>
    <service>
      <provide interface="gomoku.api.options.OptionProvider"/>
      <provide interface="gomoku.api.ui.OverlayProvider"/>
      <provide interface="gomoku.api.ui.Perspective"/>
      <provide interface="gomoku.api.ui.ToolbarProvider"/>
    </service>
  </scr:component>
</components>
